/** All the events of an element: its own, in place of any built-in ones with the same names. */
export type EventMap<Own> = Own & Omit<HTMLElementEventMap, keyof Own>;

/** The type of `addEventListener` or `removeEventListener` on an element with these events. */
export interface ListenerMethod<Target, Events, Options = AddEventListenerOptions> {
  <Type extends keyof Events>(
    type: Type,
    listener: (this: Target, event: Events[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

/** Native `input` events cross shadow roots, and would pass for the element's own. */
export const keepInside = (event: Event): void => event.stopPropagation();
