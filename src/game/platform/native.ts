import { App } from '@capacitor/app';
import { Directory, Filesystem } from '@capacitor/filesystem';
import { Share } from '@capacitor/share';
import { stepBack } from './back.ts';
import { asDataUrl } from './data-url.ts';
import { interrupt } from './interruption.ts';

/** Back closes a menu, pauses a game or goes back a screen. On the title it leaves the app. */
export function listenToDevice(): void {
  App.addListener('pause', interrupt);
  App.addListener('backButton', () => stepBack() || App.minimizeApp());
}

/** A web view has no downloads, so a file goes to the system's share sheet. */
export async function shareFile(content: Blob, name: string): Promise<void> {
  const data = await asDataUrl(content);
  const { uri } = await Filesystem.writeFile({ path: name, data, directory: Directory.Cache });
  // It rejects when the player closes the sheet.
  await Share.share({ files: [uri] }).catch(console.warn);
}
