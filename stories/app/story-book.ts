import { html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { CATALOG } from '../catalog.js';
import { PageElement } from './page-element.js';
import './story-inspector.js';
import './story-list.js';
import { idOf, type Story } from './story.js';

const STORIES = Object.values(CATALOG).flat();

function storyInAddress(): Story {
  const id = new URLSearchParams(location.search).get('story');
  return STORIES.find((story) => idOf(story) === id) ?? STORIES[0];
}

/** The whole page: the list, the open story and its inspector. */
@customElement('story-book')
export class StoryBook extends PageElement {
  @state() private story = storyInAddress();
  @query('.notes') private notes!: HTMLElement;

  private stage = document.createElement('div');
  private visit?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('popstate', this.followAddress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('popstate', this.followAddress);
    this.visit?.abort();
  }

  protected override willUpdate(): void {
    this.visit?.abort();
    this.stage = document.createElement('div');
    this.stage.className = 'stage';
    this.stage.innerHTML = this.story.html;
    // They are not in the page yet, and the inspector reads their properties.
    customElements.upgrade(this.stage);
  }

  protected override render() {
    const { story, stage } = this;
    return html`
      <story-list .current=${story} @story-open=${this.open}></story-list>
      <main>
        <header>
          <h1>${story.title}</h1>
          <p>${story.summary}</p>
        </header>
        ${stage} ${keyed(story, html`<div class="notes"></div>`)}
      </main>
      <story-inspector .story=${story} .stage=${stage}></story-inspector>
    `;
  }

  protected override updated(): void {
    const { story, stage, notes } = this;
    const { signal } = (this.visit = new AbortController());
    document.title = `${story.title} · iso-map-elements`;
    const sheet = story.styles?.styleSheet;
    document.adoptedStyleSheets = sheet ? [sheet] : [];
    story.setup?.({ stage, notes, signal });
  }

  private open({ detail: story }: CustomEvent<Story>): void {
    const address = `?story=${idOf(story)}`;
    history[story === this.story ? 'replaceState' : 'pushState'](null, '', address);
    this.story = story;
  }

  private readonly followAddress = () => {
    this.story = storyInAddress();
  };
}
