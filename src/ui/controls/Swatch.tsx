interface Props {
  label: string;
  text: string;
  paint: string;
  ink: string;
  chosen: boolean;
  onClick(): void;
}

export const Swatch = ({ label, text, paint, ink, chosen, onClick }: Props) => (
  <button
    type="button"
    className="swatch"
    style={{ background: paint, color: ink }}
    aria-label={label}
    title={label}
    aria-pressed={chosen}
    onClick={onClick}
  >
    {text}
  </button>
);
