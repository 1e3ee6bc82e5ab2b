import { CircleCheck, CircleX, Eye } from 'lucide-react';
import { Button } from '../controls/Button';

interface Props {
  right: boolean;
  text: string;
  /** Of the button that watches the case. */
  name: string;
  watch?: () => void;
}

export function Verdict({ right, text, name, watch }: Props) {
  const Icon = right ? CircleCheck : CircleX;
  return (
    <div className={right ? 'verdict right' : 'verdict wrong'}>
      <Icon aria-hidden />
      <p title={text}>{text}</p>
      {watch && <Button text="never" icon={Eye} label={name} onClick={watch} />}
    </div>
  );
}
