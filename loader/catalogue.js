// The message catalogue of one language at a time. The files are in i18next's JSON format, version 4.

/** @type {Record<string, string>} */
const LANGUAGES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  pt: "Português",
  vi: "Tiếng Việt",
  ru: "Русский",
  ja: "日本語",
  zh: "中文",
};

/**
 * @param {string} language
 * @param {Record<string, string>} messages
 */
const catalogueOf = (language, messages) => ({
  messages,
  plurals: new Intl.PluralRules(language),
  numbers: new Intl.NumberFormat(language),
});

/** @type {ReturnType<typeof catalogueOf>} */
let current;
/** @type {Intl.DateTimeFormat | undefined} */
let dates;
/** @type {Intl.DateTimeFormat | undefined} */
let days;
let latestRequest = 0;

const catalogue = {
  /**
   * Changes to the language that was chosen, or else to the first of the browser's that there is.
   * Returns false if a later call has overtaken this one.
   * @param {string} [chosen]
   */
  async load(chosen) {
    const wanted = [chosen, ...navigator.languages].map((tag) => String(tag).toLowerCase().split("-")[0] ?? "");
    const language = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
    const request = ++latestRequest;
    const response = await fetch(`locales/${language}.json`, { cache: "no-cache" });
    if (!response.ok) throw new Error(`the host answered ${response.status} for ${response.url}`);
    const messages = await response.json();
    if (request !== latestRequest) return false;
    [current, dates, days] = [catalogueOf(language, messages), undefined, undefined];
    document.documentElement.lang = language;
    document.title = catalogue.message("page.title", []);
    return true;
  },

  /**
   * @param {string} key
   * @param {string[]} namesAndValues
   */
  message(key, namesAndValues) {
    const values = new Map(namesAndValues.flatMap((name, at) => (at % 2 ? [] : [[name, namesAndValues[at + 1]]])));
    if (values.has("count")) {
      const count = Number(values.get("count"));
      key += `_${current.plurals.select(count)}`;
      values.set("count", catalogue.number(count));
    }
    return (current.messages[key] ?? key).replace(/{{(\w+)}}/g, (_, name) => values.get(name) ?? "");
  },

  languages: () => Object.entries(LANGUAGES).flat(),

  /** @param {number} number */
  number: (number) => current.numbers.format(number),

  /** @param {number} moment */
  date(moment) {
    dates ??= new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    return dates.format(moment);
  },

  /** @param {number} moment */
  day(moment) {
    days ??= new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "full" });
    return days.format(moment);
  },
};

Object.assign(globalThis, { catalogue });
