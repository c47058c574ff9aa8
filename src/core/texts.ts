/** The module fills this from `lang/en.json`. Where it is empty, as for an add-on, any name will do. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Texts {}

type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

/** The key of an English text, such as `panel.tab`. */
export type TextKey = keyof Texts extends never ? string : Leaves<Texts>;

/** The name of a text in one group: `TextIn<"event">` is the kind of an event. */
export type TextIn<Group extends string> = Group extends keyof Texts ? keyof Texts[Group] & string : string;

/** A key that is written out must have a text. One that is put together at run time cannot be checked. */
export type Checked<Key extends string> = Key extends TextKey
  ? Key
  : Record<never, never> extends Record<Key, true>
    ? Key
    : TextKey;

/** For a name that is known only at run time, as from stored data or a GM's own hazard. */
export const unchecked = <Name extends string>(name: string): Name => name as Name;

/** A text as a value in a sentence. */
export const wordFor = <Key extends string>(key: Checked<Key>): { readonly key: TextKey } => ({ key: unchecked(key) });
