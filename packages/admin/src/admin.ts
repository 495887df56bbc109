// The owner's page: who is let in, and which screen is on show.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { foldMenu, frame } from './frame.ts';
import { ask, line, type Refusal, refusalOf } from './line/api.ts';
import type { Session } from './line/types.ts';
import { joinScreen, signInScreen } from './screens/door.ts';
import { screenAt, type Section } from './screens/index.ts';
import { setSession } from './screens/session.ts';
import { dropNotice, tell } from './ui/notice.ts';
import { title, when } from './ui/parts.ts';
import { porch } from './ui/porch.ts';
import { heading, ignoreSecondPresses, keepPlace, mount, redraw, type View } from './ui/redraw.ts';
import { type Screen, steps } from './ui/route.ts';
import { forgetSources, refresh, trouble, waiting } from './ui/source.ts';
import { forgetDrafts, keep, recall } from './ui/storage.ts';
import { explain, say } from './ui/words.ts';

const REFRESH_MS = 60_000;

/** A way in. While it is on show the screen is only hidden, so that nothing typed there is lost. */
let door: Screen | undefined;
let inside: [Section, Screen] | undefined;
/** Why the page couldn't learn who is signed in. */
let refusal: Refusal | undefined;

function arrive(): void {
  redraw();
  scrollTo(0, 0);
  heading()?.focus({ preventScroll: true });
}

function showDoor(screen?: Screen): void {
  door = screen;
  arrive();
}

/** The day, and the arcade's settings, may change while the page is open. */
const lasting = {
  load: () =>
    ask<Session>('GET', 'admin/session')
      .then(setSession)
      .then(redraw, (problem) => void refusalOf(problem)),
};

function openScreen(): void {
  forgetSources(lasting);
  dropNotice();
  foldMenu();
  inside = screenAt(steps());
}

function enter(session: Session): void {
  setSession(session);
  keep('invitation', undefined, 'sessionStorage');
  if (inside) void refresh();
  else openScreen();
  showDoor();
}

async function start(): Promise<void> {
  try {
    enter(await ask('GET', 'admin/session'));
  } catch (problem) {
    refusal = refusalOf(problem);
    if (refusal.reason === 'no-staff') showDoor(signInScreen(false, enter));
    else showDoor();
  }
}

async function signOut(): Promise<void> {
  try {
    await ask('POST', 'admin/sign-out');
  } catch (problem) {
    return tell({ text: explain(refusalOf(problem)), isBad: true, goBack: keepPlace() });
  }
  forgetDrafts();
  history.replaceState(null, '', '#/');
  inside = undefined;
  showDoor(signInScreen(false, enter));
}

/** An invitation's secret leaves the address bar at once, and is kept in this tab until it is used. */
function takeInvitation(): boolean {
  const given = /^#invite=([\w-]*)/.exec(location.hash)?.[1];
  if (given !== undefined) {
    keep('invitation', given, 'sessionStorage');
    history.replaceState(null, '', location.pathname + location.search);
  }
  const secret = given ?? recall<string>('invitation', 'sessionStorage');
  if (secret === undefined) return false;
  const leave = (): Promise<void> => (keep('invitation', undefined, 'sessionStorage'), start());
  inside = undefined;
  showDoor(joinScreen(secret, enter, leave));
  return true;
}

function page(): View {
  const starting = (): View => html`${title(say('arcade'))}${refusal ? trouble(refusal, start) : waiting()}`;
  return html`${when(door || !inside, () => porch(keyed(door, (door ?? starting)())))}
  ${when(inside, () => html`<div class="inside" ?hidden=${door}>${frame(inside![0], keyed(inside, inside![1]()), signOut)}</div>`)}`;
}

line.addEventListener('lapsed', () => inside && !door && showDoor(signInScreen(true, enter)));

addEventListener('hashchange', () => {
  if (takeInvitation() || !inside) return;
  openScreen();
  arrive();
  void lasting.load();
});

const isInUse = (): boolean => !!inside && !door && !document.hidden;
document.addEventListener('visibilitychange', () => isInUse() && refresh());
// Other screens have rows, which mustn't move under a finger.
setInterval(() => isInUse() && (inside![0] === 'today' ? refresh() : lasting.load()), REFRESH_MS);

ignoreSecondPresses();
mount(page);
if (!takeInvitation()) void start();
