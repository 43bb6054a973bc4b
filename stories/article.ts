import { css, html, render } from 'lit';
import type { Story } from './app/story.js';

// The built page has this module at its root too, so the folder is beside it in both.
const PAGE = new URL('article/index.html', import.meta.url).href;

export const article: Story = {
  title: 'Article',
  summary:
    'A page with two maps, markers and popups, and no script of its own. Scrolling is never trapped.',
  keywords: 'iso-marker popup hash lazy attribution print CSP Trusted Types cooperative embed',
  html: `<iframe src="${PAGE}" title="The article" allow="fullscreen"></iframe>`,
  styles: css`
    /* The elements are in another document, which it cannot inspect. */
    story-inspector {
      display: none;
    }
    main {
      grid-column-end: -1;
    }
    .stage iframe {
      width: 100%;
      height: 100%;
      border: 1px solid var(--line);
      border-radius: 0.75rem;
    }
    @media (width < 48rem) {
      main .stage {
        height: 75vh;
      }
    }
  `,

  setup({ notes }) {
    render(
      html`<p>
        <a href=${PAGE} target="_blank">Open the article by itself</a> to print it, read its source,
        or see the address follow the maps.
      </p>`,
      notes,
    );
  },
};
