// The ways in which files come: dropped anywhere on the page, or chosen.
import { find } from '../../dom.ts';

export function acceptFiles(receive: (files: File[]) => void): void {
  const picker = find<HTMLInputElement>('#picker');
  find('#choose').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    receive([...picker.files!]);
    // The same file may be chosen again, once it has been mended.
    picker.value = '';
  });

  // Each element that a drag crosses is entered before the last is left.
  let depth = 0;
  const depths = { dragenter: () => depth + 1, dragover: () => depth || 1, dragleave: () => depth - 1, drop: () => 0 };
  for (const type of Object.keys(depths) as (keyof typeof depths)[]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      depth = Math.max(depths[type](), 0);
      document.body.classList.toggle('dragging', depth > 0);
      if (type === 'drop') receive([...event.dataTransfer.files]);
    });
  }
}
