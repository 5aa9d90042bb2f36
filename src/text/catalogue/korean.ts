/** Each particle's form after a final consonant, and its form after a vowel. */
export const PARTICLES: Readonly<Record<string, string>> = {
  이: "가",
  은: "는",
  을: "를",
  과: "와",
  으로: "로",
  이나: "나",
  이라: "라",
  이다: "다",
};

type Ending = "vowel" | "rieul" | "consonant";

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

/** How the last spoken syllable ends. Numbers and Latin letters go by how Korean reads them aloud. */
function endingOf(text: string): Ending {
  // A remark in brackets and closing punctuation are not read out.
  const word = text.replace(/(?<=\S)\s*\([^()]*\)$/, "").replace(/[^\p{L}\p{N}%]+$/u, "");
  if (/[가-힣]$/.test(word)) {
    const final = (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS;
    return final === 0 ? "vowel" : final === RIEUL ? "rieul" : "consonant";
  }
  if (/([178ㄹ]|l|[^aeiouAEIOU]le|(?<![a-z])r)$/.test(word) || /[LR]$/.test(word)) return "rieul";
  if (/([036ㄱ-ㅎ]|[mn]|ng|ck|(?<![aeiou])[aeiou][bkpt]|[aiou][mn]e)$/.test(word)) return "consonant";
  return /[MN]$/.test(word) ? "consonant" : "vowel";
}

/** `particle` is the form that follows a consonant: 슬라임 + 을 gives 슬라임을, and 거미 + 을 gives 거미를. */
export function withParticle(word: string, particle: string): string {
  const ending = endingOf(word);
  const short = ending === "vowel" || (ending === "rieul" && particle === "으로");
  return word + (short ? PARTICLES[particle] : particle);
}
