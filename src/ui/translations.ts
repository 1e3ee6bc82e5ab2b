import type { Language, Messages } from '../messages/catalogue';

export interface Catalogue {
  readonly language: Language;
  readonly messages: Messages;
}

const FETCHERS: Record<Language, () => Promise<Messages>> = {
  en: async () => (await import('../messages/en')).en,
  ru: async () => (await import('../messages/ru')).ru,
};

export const fetchCatalogue = async (language: Language): Promise<Catalogue> => ({
  language,
  messages: await FETCHERS[language](),
});

export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return known?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}
