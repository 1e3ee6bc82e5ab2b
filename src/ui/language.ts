import { create } from 'zustand';
import type { Language, Messages } from '../messages/catalogue';
import { en } from '../messages/en';
import { useSettings } from '../store/app/settings';

const useCatalogue = create<{ language: Language; messages: Messages }>(() => ({
  language: 'en',
  messages: en,
}));

export const useMessages = (): Messages => useCatalogue((state) => state.messages);
export const useLanguage = (): Language => useCatalogue((state) => state.language);

function wantedLanguage(): Language {
  const { language } = useSettings.getState();
  if (language !== 'system') return language;
  const known = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return known?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

async function applyLanguage(): Promise<void> {
  const language = wantedLanguage();
  // If the catalogue cannot be fetched, the language on show is better than none.
  const messages = language === 'en' ? en : (await import('../messages/ru').catch(() => null))?.ru;
  if (!messages || language !== wantedLanguage()) return;
  document.documentElement.lang = language;
  useCatalogue.setState({ language, messages });
}

export function followLanguage(): Promise<void> {
  useSettings.subscribe(() => void applyLanguage());
  addEventListener('languagechange', () => void applyLanguage());
  return applyLanguage();
}
