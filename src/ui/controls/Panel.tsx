import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, tools, children }: Props) {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
