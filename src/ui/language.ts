import { createContext, use, useEffect, useState } from 'react';
import type { Language, Messages } from '../messages/catalogue';
import type { App } from '../store/app/app';
import { useApp, useSetting } from './appContext';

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

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return known?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

export const CatalogueContext = createContext<Catalogue | null>(null);

function useShownCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (!catalogue) throw new Error('The component is outside Root.');
  return catalogue;
}

export const useMessages = (): Messages => useShownCatalogue().messages;
export const useLanguage = (): Language => useShownCatalogue().language;

/** If the wanted language cannot be fetched, the page says so in the other one. */
export async function loadCatalogue({ settings, notices }: App): Promise<Catalogue> {
  const setting = settings.get('language');
  const wanted = setting === 'system' ? browserLanguage() : setting;
  try {
    return await fetchCatalogue(wanted);
  } catch {
    notices.show({
      topic: 'script',
      tone: 'error',
      text: (t) => t.shell.noOtherLanguage,
      action: { label: (t) => t.shell.reload, run: () => location.reload() },
    });
    return fetchCatalogue(wanted === 'en' ? 'ru' : 'en');
  }
}

/** The catalogue of the language that the settings ask for. */
export function useCatalogue(first: Catalogue): Catalogue {
  const app = useApp();
  const setting = useSetting('language');
  const [catalogue, setCatalogue] = useState(first);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    async function load(): Promise<void> {
      const loaded = await loadCatalogue(app);
      if (signal.aborted) return;
      setCatalogue((shown) => (shown.language === loaded.language ? shown : loaded));
    }
    addEventListener('languagechange', () => void load(), { signal });
    void load();
    return () => listening.abort();
  }, [app, setting]);
  return catalogue;
}
