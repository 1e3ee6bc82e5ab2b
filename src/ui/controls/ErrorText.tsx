import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export const ErrorText = ({ children }: { children: ReactNode }) => (
  <p className="complaint" role="alert">
    <TriangleAlert aria-hidden />
    <span>{children}</span>
  </p>
);
