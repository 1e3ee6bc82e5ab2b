import { useEffect, useState, type ComponentType } from 'react';

/**
 * A component whose code is fetched when it is first shown. Unlike with `lazy`, it appears as soon
 * as it arrives: React holds a suspended component back for 300 ms.
 */
export function lazyComponent<Props extends object>(fetch: () => Promise<ComponentType<Props>>) {
  let fetched: { Component: ComponentType<Props> } | null = null;

  return function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<typeof fetched | { error: unknown }>(fetched);
    useEffect(() => {
      if (outcome) return;
      fetch().then(
        (Component) => setOutcome((fetched = { Component })),
        (error: unknown) => setOutcome({ error }),
      );
    }, [outcome]);
    if (outcome && 'error' in outcome) throw outcome.error;
    return outcome && <outcome.Component {...props} />;
  };
}
