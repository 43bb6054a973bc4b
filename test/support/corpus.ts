/** The entries of a corpus folder's index. Skips the calling test or hook when the corpus is absent. */
export async function corpusIndex(test, folder) {
  const response = await fetch(`/corpus/${folder}/index.json`);
  if (!response.ok) test.skip();
  const entries = await response.json();
  return entries.map((entry) => ({ ...entry, url: `/corpus/${folder}/${entry.file}` }));
}
