import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export const ErrorText = ({ children }: { children: ReactNode }) => (
  <p className="error-text" role="alert">
    <TriangleAlert aria-hidden />
    <span>{children}</span>
  </p>
);
