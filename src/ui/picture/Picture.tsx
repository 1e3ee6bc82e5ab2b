import { dequal } from 'dequal';
import { createElement, memo, type ComponentProps, type ReactNode } from 'react';
import { FONT, type Box, type Scene, type Shape } from '../../picture/scene';
import { elementOf, ROOT_STYLE, viewBoxOf, type SvgElement } from '../../picture/svg';

const toNode = ({ tag, attributes, children }: SvgElement, key: number): ReactNode =>
  createElement(
    tag,
    { key, ...attributes },
    typeof children === 'string' ? children : children?.map(toNode),
  );

/** Shapes of a scene, inside an `Svg`. Comparing them costs less than rendering them again. */
export const Shapes = memo(
  ({ shapes }: { shapes: readonly Shape[] }) => shapes.map(elementOf).map(toNode),
  dequal,
);

export const Svg = ({ box, ...attributes }: ComponentProps<'svg'> & { box: Box }) => (
  <svg viewBox={viewBoxOf(box)} fontFamily={FONT} {...ROOT_STYLE} {...attributes} />
);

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

interface PictureButtonProps extends ComponentProps<'button'> {
  scene: Scene;
  label: string;
}

/** A small picture over its name. Several go in an element of the class `pictures`. */
export const PictureButton = ({ scene, label, ...button }: PictureButtonProps) => (
  <button type="button" {...button}>
    <Picture scene={scene} />
    {label}
  </button>
);
