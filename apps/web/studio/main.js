// The studio's frame: its language, its tabs, and the screen that the address asks for.
import { button, element, html } from '../player/dom.js';
import { keep, recall } from '../player/storage.js';
import { tr } from '../player/words.js';
import { currentPlace, retrace, settle, visit, work } from './address.js';
import { loadCatalogue } from './catalogue.js';
import { Refusal } from './engine.js';
import { earlyGallery, galleryScreen } from './gallery.js';
import { makeScreen } from './make.js';
import { OwnScreen } from './own.js';
import { languageName } from './parts.js';
import { entryScreen, playScreen } from './play.js';
import { printScreen } from './print.js';
import { labourer, printer } from './requests.js';

/** @type {OwnScreen | undefined} */
let own;
/** @type {File | undefined} Dropped on another screen. */
let dropped;
/** @type {Record<string, string>} The latest address under each tab. */
const latest = { make: '#', play: '#play', own: '#own' };
let currentTab = '';

/** @type {Map<string, [tab: string, make: (fields: URLSearchParams) => HTMLElement]>} */
const screens = new Map([
  ['', ['make', galleryScreen]], ['make', ['make', makeScreen]], ['print', ['make', printScreen]], ['play', ['play', playScreen]],
  ['own', ['own', (fields) => (own = new OwnScreen(fields)).root]], ['enter', ['own', entryScreen]],
]);

/** @param {unknown} error */
function apology(error) {
  if (!(error instanceof Refusal)) throw error;
  return html('p', { class: 'notice bad', role: 'alert' }, error.message);
}

function showHeader() {
  const titles = { make: tr('Make'), play: tr('Play'), own: tr('Bring your own') };
  element('tabs').replaceChildren(...Object.entries(titles).map(([tab, title]) => {
    const current = tab === currentTab;
    const href = current && tab === 'make' ? '#' : latest[tab];
    return html('a', { id: `tab-${tab}`, href, 'aria-current': current && 'page' }, title);
  }));
}

function showScreen() {
  labourer.stop();
  printer.stop();
  const { screen, fields } = currentPlace();
  const [tab = 'make', make] = screens.get(screen) ?? [];
  currentTab = tab;
  showHeader();
  settle({});
  try {
    if (!make) throw new Refusal(tr('This link is damaged. Ask for it again, and copy all of it.'));
    element('screen').replaceChildren(make(fields));
  } catch (error) {
    element('screen').replaceChildren(apology(error), galleryScreen());
  }
  if (dropped) own?.examine(dropped);
  dropped = undefined;
  scrollTo(0, 0);
}

/** @param {string} language */
async function speak(language) {
  document.documentElement.lang = language;
  document.title = tr('cluemill studio');
  const other = language === 'zh' ? 'en' : 'zh';
  element('tongue').replaceChildren(button({ id: 'language', lang: other }, languageName(other), () => {
    keep('language', other);
    settle({ page: { ...work.page, language: undefined } });
    speak(other);
  }));
  element('terms').textContent = tr('Licences');
  showHeader();
  element('screen').setAttribute('aria-busy', 'true');
  try {
    if (!currentTab && !currentPlace().screen) element('screen').replaceChildren(await earlyGallery());
    await loadCatalogue();
    showScreen();
    window.onhashchange = ({ oldURL }) => {
      if (!/#print$/.test(oldURL)) latest[currentTab] = new URL(oldURL).hash || '#';
      retrace();
      showScreen();
    };
  } catch (error) {
    element('screen').replaceChildren(apology(error));
  }
  element('screen').removeAttribute('aria-busy');
}

window.ondragover = (event) => { if (event.dataTransfer?.types.includes('Files')) event.preventDefault(); };
window.ondrop = (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (own?.root.isConnected) return void own.examine(file);
  dropped = file;
  visit('#own');
};

const preferred = [recall('language'), ...navigator.languages].map((tag) => String(tag).split('-')[0]);
speak(preferred.find((tag) => tag === 'en' || tag === 'zh') ?? 'en');
