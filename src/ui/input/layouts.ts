import { convertHangulToQwerty } from "es-hangul";

/** The Russian layout, and the keys of the same places on a US one. */
const RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюЮ";
const LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.>";

/** The keys that were pressed for a character, by their places on the keyboard. A Hangul syllable takes several. */
export function latinKeys(character: string): string[] {
  if (/^[ㄱ-ㅣ가-힣]$/.test(character)) return [...convertHangulToQwerty(character)];
  const place =
    character.length === 1 ? Math.max(RUSSIAN.indexOf(character), RUSSIAN.indexOf(character.toLowerCase())) : -1;
  return [LATIN[place] ?? character];
}
