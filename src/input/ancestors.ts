/** An element and all that it is laid out inside, through slots and shadow roots. */
export function* ancestorsOf(element: Element): Generator<Element> {
  for (let box: Element | undefined = element; box;) {
    yield box;
    box = box.assignedSlot ?? box.parentElement ?? (box.getRootNode() as ShadowRoot).host;
  }
}
