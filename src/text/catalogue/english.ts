/** Vowel letters that sound like consonants ("a unicorn", "a one-eyed"), and the silent h ("an heirloom"). */
const CONSONANT_SOUND = /^(uni|us[aeu]|eu|one\b)/i;
const VOWEL_SOUND = /^([aeiou]|hour|hon[eo]|heir|8|1[18](?!\d))/i;

/** "Smelling Salts", but not "Cuirass", "Gladius" or "Aegis". */
const ALREADY_PLURAL = /[^siu']s$/;

export function withThe(noun: string): string {
  return /^the /i.test(noun) ? noun : `the ${noun}`;
}

export function withArticle(noun: string): string {
  if (/^the /i.test(noun) || ALREADY_PLURAL.test(noun)) return noun;
  return `${VOWEL_SOUND.test(noun) && !CONSONANT_SOUND.test(noun) ? "an" : "a"} ${noun}`;
}

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/(?<!sha|hu|talis|cai)man$/i, "men"],
  [/(?<=thie|wol|el|kni|loa)fe?$/i, "ves"],
  [/(?<=[a-z]{2}[^aeiou])us$|(?<=ari)us$/, "i"],
  [/(?<=[^aeiou])y$/i, "ies"],
  [/(?<=s|x|z|ch|sh|hero)$/i, "es"],
];

/** "Sling Thief" gives "Sling Thieves", and "Knight of Ash" gives "Knights of Ash". */
export function plural(noun: string): string {
  const of = noun.indexOf(" of ");
  if (of > 0) return plural(noun.slice(0, of)) + noun.slice(of);
  if (ALREADY_PLURAL.test(noun)) return noun;
  const [ending, replacement] = PLURAL_ENDINGS.find(([pattern]) => pattern.test(noun)) ?? [/$/, "s"];
  return noun.replace(ending, replacement);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
