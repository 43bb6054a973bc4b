import { css } from 'lit';

export const wildlifeStyles = css`
  .rabbit {
    --species: light-dark(#b5793a, #e0aa6c);
  }
  .sheep {
    --species: light-dark(#3f9a5b, #8fdc9f);
  }
  .carp {
    --species: light-dark(#2a86c4, #6fbcf0);
  }
  .wolf {
    --species: light-dark(#c4392f, #ff8a7e);
  }
  .hawk {
    --species: light-dark(#8455c4, #c3a1f5);
  }
  .notes {
    gap: 0.5rem;
  }
  .day {
    flex: 1 0 3.75rem;
    font-variant-numeric: tabular-nums;
  }
  .seed {
    width: 4rem;
  }
  .panes {
    display: grid;
    gap: 0.5rem 1.25rem;
  }
  @container (width > 38rem) {
    .panes {
      grid-template-columns: 1fr 17rem;
    }
  }
  .census {
    display: grid;
    grid-template-rows: minmax(4.5rem, 1fr) auto;
    gap: 0.375rem;
  }
  .chart {
    position: relative;
    border-bottom: 1px solid var(--outline);
    background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 50%;
    svg {
      position: absolute;
      width: calc(100% - 1.75rem);
      height: 100%;
      overflow: visible;
    }
    polyline {
      fill: none;
      stroke: var(--species);
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    span {
      position: absolute;
      top: 0;
      right: 0;
      color: var(--soft-ink);
      font-size: 0.6875rem;
    }
    span + span {
      top: 50%;
    }
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    button {
      flex: 1 0 auto;
      padding: 0 0.25rem;
      border-bottom: 3px solid var(--species);
      font-size: 0.75rem;
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
  }
  .sliders {
    display: grid;
    gap: 0.25rem;
  }
  .creature {
    display: grid;
    gap: 0.375rem;
    width: min(14.5rem, 100%);
    padding: 0.5rem 0.75rem 0.625rem;
    border-radius: 0.6rem;
    background: var(--panel);
    box-shadow: 0 2px 10px #0003;
    &,
    .hint {
      font-size: 0.75rem;
      line-height: 1.4;
    }
    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    button {
      padding: 0 0.5rem;
      border: 0;
    }
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      align-items: center;
      gap: 0 0.75rem;
    }
    dt {
      color: var(--soft-ink);
      text-transform: capitalize;
    }
    meter {
      width: 100%;
    }
    i {
      display: inline-block;
      width: 0.5rem;
      height: 0.5rem;
      border-radius: 50%;
      background: var(--accent);
    }
    .mother,
    .father {
      width: 3px;
      height: 0.75rem;
      border-radius: 0;
      background: #e0609a;
    }
    .father {
      background: #3f8fe0;
    }
  }
  .key i + i {
    margin-left: 0.25rem;
  }
  .card {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
  }
  .gene {
    position: relative;
    display: block;
    height: 2px;
    margin-inline: 0.25rem;
    background: var(--outline);
    i {
      position: absolute;
      top: 50%;
      translate: -50% -50%;
    }
  }
`;
