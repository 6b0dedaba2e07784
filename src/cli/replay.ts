import type { Command } from 'commander';
import { version } from '../../package.json';
import { counted } from '../core/text.ts';
import { readReport, replay } from '../play/replay.ts';
import { MOST_SAVE_MEGABYTES, readSave } from '../play/save.ts';
import { Exit } from './output.ts';
import { readSource } from './sources.ts';

function replayReport(path: string): void {
  const report = readReport(readSource(path, MOST_SAVE_MEGABYTES));
  console.log(`Reported by Plotlands ${report.version} on ${report.device}:\n${report.fault}\n`);
  if (report.version !== version) console.error(`This is version ${version}, which may play it differently.`);
  if (report.save === '') {
    console.log('No game was being played, so there is nothing to replay.');
    return;
  }
  const { played, fault } = replay(readSave(report.save), report.moves);
  if (fault === undefined) {
    console.log(`${counted(played, 'move')} replayed with no fault in the rules.`);
    return;
  }
  console.log(`Move ${played + 1} of ${report.moves.length} fails:`, fault);
  process.exitCode = Exit.no;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("play a bug report's moves again, from its save")
    .argument('<report>', 'the file that the game offered after a fault')
    .action(replayReport);
}
