import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useApp, useSetting } from '../appContext';

interface Props {
  /** Under this name it remembers being opened. */
  name: string;
  title: string;
  /** Whether the content exists even while the section is closed. */
  keepsContent?: boolean;
  children: ReactNode;
}

/** A titled part of the page that starts closed. */
export function Section({ name, title, keepsContent, children }: Props) {
  const id = useId();
  const { settings } = useApp();
  const opened = useSetting('openSections');
  const isOpen = opened.includes(name);
  const others = opened.filter((each) => each !== name);
  return (
    <div className="section">
      <h2>
        <button
          type="button"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => settings.set('openSections', isOpen ? others : [...others, name])}
        >
          {title}
          <ChevronDown aria-hidden />
        </button>
      </h2>
      <div id={id} className="section-body" hidden={!isOpen}>
        {(isOpen || keepsContent) && children}
      </div>
    </div>
  );
}
