import { CircleCheck, CircleX, Eye } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';

interface Props {
  /** Of the case, from 0. */
  index: number;
  right: boolean;
  text: string;
  /** Of the button that watches the case. */
  name: string;
  watch?: () => void;
}

/** One row of the checker's verdicts. It takes the focus back after its case has been watched. */
export function Verdict({ index, right, text, name, watch }: Props) {
  const { store } = useApp().checker;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (store.getState().watchedCase !== index) return;
    store.setState({ watchedCase: null });
    button.current?.focus();
  }, [store, index]);

  const Icon = right ? CircleCheck : CircleX;
  return (
    <div className={right ? 'verdict right' : 'verdict wrong'}>
      <Icon aria-hidden />
      <p title={text}>{text}</p>
      {watch && <Button ref={button} text="never" icon={Eye} label={name} onClick={watch} />}
    </div>
  );
}
