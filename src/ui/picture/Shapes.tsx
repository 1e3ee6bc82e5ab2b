import { dequal } from 'dequal';
import { createElement, memo, type ComponentProps, type ReactNode } from 'react';
import { FONT, type Box, type Shape } from '../../picture/scene';
import { elementOf, ROOT_STYLE, viewBoxOf, type SvgElement } from '../../picture/svgElements';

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
