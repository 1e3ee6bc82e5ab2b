import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useMessages } from '../language';

interface Props<Name extends string> {
  titles: Record<Name, string>;
  open(name: Name): void;
}

export function ExamplesSection<Name extends string>({ titles, open }: Props<Name>) {
  return (
    <Section name="examples" title={useMessages().shell.examples}>
      <div className="menu-items">
        {(Object.keys(titles) as Name[]).map((name) => (
          <Button key={name} look="quiet" label={titles[name]} onClick={() => open(name)} />
        ))}
      </div>
    </Section>
  );
}
