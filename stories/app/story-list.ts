import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { CATALOG } from '../catalog.js';
import { PageElement } from './page-element.js';
import { idOf, matches, type Story } from './story.js';

/** The sidebar. Fires `story-open` with the story that the reader chose. */
@customElement('story-list')
export class StoryList extends PageElement {
  @property({ attribute: false }) current?: Story;
  @state() private search = '';
  /** On a narrow page the list folds away behind a button. */
  @state() private isUnfolded = false;
  @query('.unfold') private unfoldButton!: HTMLButtonElement;

  private get found(): [heading: string, stories: Story[]][] {
    return Object.entries(CATALOG)
      .map(([heading, stories]): [string, Story[]] => [
        heading,
        stories.filter((story) => matches(story, this.search)),
      ])
      .filter(([, stories]) => stories.length > 0);
  }

  protected override render() {
    const { found } = this;
    return html`
      <nav aria-label="Stories">
        <p class="brand">iso-map-elements</p>
        <button
          class="unfold"
          aria-expanded=${this.isUnfolded}
          @click=${() => (this.isUnfolded = !this.isUnfolded)}
        >
          Stories
        </button>
        <div class="contents">
          <form role="search" @submit=${this.openFirstFound}>
            <input
              type="search"
              aria-label="Search stories"
              placeholder="Search stories"
              @input=${(event: Event) => (this.search = (event.target as HTMLInputElement).value)}
            />
          </form>
          ${found.map(
            ([heading, stories]) => html`
              <p class="eyebrow" aria-hidden="true">${heading}</p>
              <ul aria-label=${heading}>
                ${stories.map((story) => this.renderLink(story))}
              </ul>
            `,
          )}
          <p class="hint" role="status">${found.length > 0 ? nothing : 'No story matches.'}</p>
        </div>
      </nav>
    `;
  }

  private renderLink(story: Story) {
    const follow = (event: MouseEvent) => {
      // With a modifier held, the browser opens the link its own way.
      if (!(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
        this.open(event, story);
      }
    };
    return html`
      <li>
        <a
          href="?story=${idOf(story)}"
          aria-current=${story === this.current ? 'page' : nothing}
          @click=${follow}
          >${story.title}</a
        >
      </li>
    `;
  }

  private openFirstFound(event: Event): void {
    const stories = this.found.flatMap(([, stories]) => stories);
    const named = stories.find((story) =>
      matches({ ...story, summary: '', keywords: '' }, this.search),
    );
    this.open(event, named ?? stories[0]);
  }

  private open(event: Event, story?: Story): void {
    event.preventDefault();
    if (!story) return;
    if (this.isUnfolded) this.unfoldButton.focus();
    this.isUnfolded = false;
    this.dispatchEvent(new CustomEvent('story-open', { detail: story }));
  }
}
