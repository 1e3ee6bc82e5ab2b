import { createContext, use, useEffect, useState } from 'react';
import type { Language, Messages } from '../messages/catalogue';
import { en } from '../messages/en';
import type { App } from '../store/start';
import { useApp, useSetting } from './appContext';

export interface Catalogue {
  readonly language: Language;
  readonly messages: Messages;
}

const ENGLISH: Catalogue = { language: 'en', messages: en };

export const CatalogueContext = createContext(ENGLISH);

export const useMessages = (): Messages => use(CatalogueContext).messages;
export const useLanguage = (): Language => use(CatalogueContext).language;

function wantedLanguage({ settings }: App): Language {
  const language = settings.get('language');
  if (language !== 'system') return language;
  const known = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return known?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

/** If the wanted language cannot be fetched, the page says so and stays in English. */
export async function loadCatalogue(app: App): Promise<Catalogue> {
  if (wantedLanguage(app) === 'en') return ENGLISH;
  try {
    return { language: 'ru', messages: (await import('../messages/ru')).ru };
  } catch {
    app.notices.show({
      topic: 'script',
      tone: 'error',
      text: (t) => t.shell.noRussian,
      action: { label: (t) => t.shell.reload, run: () => location.reload() },
    });
    return ENGLISH;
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
    const load = () =>
      void loadCatalogue(app).then((loaded) => signal.aborted || setCatalogue(loaded));
    addEventListener('languagechange', load, { signal });
    load();
    return () => listening.abort();
  }, [app, setting]);
  return catalogue;
}
