import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { TileMap, type IsoMap } from 'iso-map-elements';
import { Island } from './Island';

function App() {
  const view = useRef<IsoMap>(null);
  const mounts = useRef(0);
  const [map] = useState(() => new TileMap({ width: 5, height: 5 }));
  const [clicks, setClicks] = useState('');
  const [error, setError] = useState('');
  useEffect(() => void mounts.current++, []);

  function raise() {
    if (mounts.current !== 2) throw new Error('Strict Mode is not acting.');
    view.current!.map!.setElevation(2, 2, 1);
  }

  return (
    <>
      <iso-map
        ref={view}
        map={map}
        pick-mode="direct"
        zoom={2}
        show-ids={false}
        ontile-click={({ detail }) => setClicks((text) => `${text}${detail.x}, ${detail.y}`)}
      />
      <output>{clicks}</output>
      <button onClick={raise}>Raise</button>
      <p>{error}</p>
      <iso-map generate="nothing" onerror={({ detail }) => setError(detail.code)} />
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>{location.search === '?docs' ? <Island /> : <App />}</StrictMode>,
);
