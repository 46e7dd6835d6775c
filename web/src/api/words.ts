export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** "A, B and C". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const counted = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

/** One of the rules' reasons, such as "it is kneeling", to stand alone. */
export const sentence = (words: string | undefined): string =>
  words ? `${capitalised(words)}.` : "";

/** An estimate is never shown as a certainty. */
export const percent = (chance: number): string =>
  `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
