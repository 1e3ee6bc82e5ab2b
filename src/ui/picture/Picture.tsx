import { memo } from 'react';
import type { Scene } from '../../picture/scene';
import { Shapes, Svg } from './Shapes';
import './picture.css';

interface Props {
  scene: Scene;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  className?: string;
}

export const Picture = memo(function Picture({ scene, label, className = '' }: Props) {
  const named = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <Svg box={scene.box} className={`picture ${className}`} {...named}>
      <Shapes shapes={scene.shapes} />
    </Svg>
  );
});
