// The page's own words. Rules, levels and reasons come with the data.
import { embedded } from './dom.js';

/** @type {Record<string, string>} */
const translations = JSON.parse(embedded('words'));

/**
 * Whoever makes the page finds each call in the script, and embeds its translation from locales/. So a message is
 * one literal in single quotes, with no escapes. Each {} takes the next value, and {0} the one with that number.
 * @param {string} english
 * @param {...(string | number)} values
 */
export function tr(english, ...values) {
  const pattern = (document.documentElement.lang !== 'en' && translations[english]) || english;
  let next = 0;
  return pattern.replace(/\{(\d?)\}/g, (_, number) => String(values[number === '' ? next++ : Number(number)]));
}
