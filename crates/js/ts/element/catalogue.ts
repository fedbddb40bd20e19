// The board's words. The bundler puts this in place of the page's global of the same name.

/** JSON of those messages of static/locales that the board uses, by language. scripts/bundle.mjs defines it. */
declare const ELEMENT_MESSAGES: string;

const languages: Record<string, Record<string, string>> = /* @__PURE__ */ JSON.parse(ELEMENT_MESSAGES);

export const catalogue = {
  /** In the language of the page, or else in English. None that the board says has a plural. */
  message(key: string, namesAndValues: string[]): string {
    const language = document.documentElement.lang.toLowerCase().split("-")[0];
    const value = (_: string, name: string): string =>
      namesAndValues.find((_, at) => at % 2 === 1 && namesAndValues[at - 1] === name) ?? "";
    return (languages[language]?.[key] ?? languages.en[key] ?? key).replace(/{{(\w+)}}/g, value);
  },
};
