import { useEffect, useState, type ComponentType } from 'react';
import { Failure } from '../controls/errors';

/**
 * A component whose code is fetched when it is first shown. Unlike with `lazy`, it appears as soon
 * as it arrives: React holds a suspended component back for 300 ms. After `preload`, it appears
 * in the very render that first asks for it.
 */
export function lazyComponent<Props extends object>(fetch: () => Promise<ComponentType<Props>>) {
  let fetched: { Component: ComponentType<Props> } | null = null;

  const load = async () => (fetched = { Component: await fetch() });

  function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<typeof fetched | 'failed'>(fetched);
    useEffect(() => {
      if (outcome) return;
      load().then(setOutcome, () => setOutcome('failed'));
    }, [outcome]);
    if (outcome === 'failed') return <Failure />;
    return outcome && <outcome.Component {...props} />;
  }

  // A failure is reported when the component is shown.
  return Object.assign(Lazy, { preload: () => load().catch(() => null) });
}
