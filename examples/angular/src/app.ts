import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { type GameState, mergeSaves } from 'game-monster-block';

@Component({
  selector: 'app-root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <main>
      <button (click)="open.set(!open())">{{ open() ? 'Close' : 'Open' }}</button>
      <output>Level {{ save()?.currentLevel ?? 1 }}</output>
      @if (open()) {
        <og-monster-block
          mode="levels"
          [levelCount]="5"
          [state]="save()"
          (og-state-change)="keep($event.detail.state)"
        />
      }
    </main>
  `,
})
export class App {
  readonly open = signal(true);
  readonly save = signal<GameState | null>(null);

  keep(state: GameState): void {
    this.save.update((stored) => mergeSaves(stored, state));
  }
}
