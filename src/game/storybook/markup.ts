/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Filling = Markup | string | number | false | undefined | readonly Filling[];

function written(filling: Filling): string {
  if (filling instanceof Markup) return filling.text;
  if (Array.isArray(filling)) return filling.map(written).join('');
  if (filling === false || filling === undefined) return '';
  return String(filling).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template in which every filling stays text, unless it is `Markup` itself. */
export const html = (parts: TemplateStringsArray, ...fillings: Filling[]): Markup =>
  new Markup(parts.map((part, index) => part + written(fillings[index])).join(''));
