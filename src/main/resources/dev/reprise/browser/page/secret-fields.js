// Whether a field asks for a secret. The vocabulary comes from SecretWords.java.

const NEVER_SECRET = new Set(['checkbox', 'radio', 'button', 'submit', 'reset', 'image', 'file', 'range', 'color']);
const SECRET_AUTOCOMPLETE = /(?:^|\s)(?:(?:current|new)-password|one-time-code|cc-(?:number|csc|exp\S*))(?:\s|$)/i;
const NAMING_ATTRIBUTES = ['name', 'id', 'placeholder', 'aria-label', 'aria-placeholder'];

/**
 * @param {string} source what SecretWords.patternSource() gives
 * @returns {RegExp}
 */
export function compileSecretWords(source) {
  return new RegExp(source, 'u');
}

/**
 * @param {Element} field an input, textarea, select or contenteditable element
 * @param {string[]} captions the texts of its labels
 * @param {RegExp} wordPattern from compileSecretWords
 * @returns {boolean}
 */
export function looksSecret(field, captions, wordPattern) {
  const type = field.localName === 'input' ? /** @type {HTMLInputElement} */ (field).type : '';
  if (NEVER_SECRET.has(type) || field.localName === 'button') return false;
  if (type === 'password' || SECRET_AUTOCOMPLETE.test(field.getAttribute('autocomplete') ?? '')) return true;
  const bullets = getComputedStyle(field).getPropertyValue('-webkit-text-security');
  if (bullets && bullets !== 'none') return true;
  const names = NAMING_ATTRIBUTES.map((attribute) => field.getAttribute(attribute) ?? '');
  return [...names, ...captions].some((name) => wordPattern.test(plainWords(name)));
}

/**
 * A name as the vocabulary spells it. This mirrors SecretWords.plain.
 * @param {string} name
 */
function plainWords(name) {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u00ad]/g, '')
    .normalize('NFC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
}
