import type { SourceFile } from '../core/yaml.ts';
import type { PackFiles } from './files.ts';

/** A part of a pack, and each file that it was made from. */
interface Made {
  value: unknown;
  sources: Map<string, SourceFile>;
  /** A part that reads a whole folder changes when a file is added. */
  listing: string;
}

/** The latest making of each part by any pack, so that an edit costs only the parts that it touches. */
const latest = new Map<string, Made>();

/** Makes each part of one pack once. A part must read through `files`, which notes what it depends on. */
export class Parts {
  readonly files: PackFiles;
  private readonly listing: string;
  /** The sources of the parts that are being made, each for the sake of the one before. */
  private readonly making: Made['sources'][] = [];

  constructor(private readonly given: PackFiles) {
    this.listing = Object.keys(given).join();
    this.files = new Proxy(given, {
      get: (_, path: string) => {
        this.making.at(-1)?.set(path, given[path]);
        return given[path];
      },
    });
  }

  /** Gives a function that makes a part when first called. Play calls it many times a tick. */
  lazily<Part>(name: string, make: () => Part): () => Part {
    let made: Made | undefined;
    return () => {
      if (!made) {
        made = this.stillGood(latest.get(name)) ?? this.make(make);
        latest.set(name, made);
      }
      if (this.making.length > 0)
        for (const [path, file] of made.sources) this.making.at(-1)?.set(path, file);
      return made.value as Part;
    };
  }

  private stillGood(made?: Made): Made | undefined {
    if (made?.listing !== this.listing) return undefined;
    return [...made.sources].every(([path, file]) => this.given[path] === file) ? made : undefined;
  }

  private make(make: () => unknown): Made {
    const sources: Made['sources'] = new Map();
    this.making.push(sources);
    try {
      return { value: make(), sources, listing: this.listing };
    } finally {
      this.making.pop();
    }
  }
}
