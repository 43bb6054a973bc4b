import type { ReactiveController, ReactiveElement } from 'lit';
import { CameraRig } from '../../src/engine/camera-rig.js';
import { OnDemand } from '../shared/on-demand.js';
import type { StageController } from '../shared/stage-controller.js';

export const GESTURE_HANDLINGS = ['auto', 'cooperative', 'greedy', 'none'] as const;
export type GestureHandling = (typeof GESTURE_HANDLINGS)[number];

/** Holds a map's camera, fires `camera-change`, and brings in gestures once there is a picture. */
export class NavigationController implements ReactiveController {
  readonly rig: CameraRig;
  handling: GestureHandling = 'auto';
  readonly gestures = new OnDemand(
    async () => {
      const { Gestures } = await import('./gestures.js');
      return new Gestures(this.host, this.engine, this);
    },
    () => this.host.requestUpdate(),
  );

  private hasMoved = false;
  private reported = '';

  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: StageController,
  ) {
    const { stage } = engine;
    this.rig = new CameraRig(stage, () => {
      if (!this.hasMoved) queueMicrotask(() => this.reportCamera());
      this.hasMoved = true;
    });
    stage.events.add((event) => event === 'frame' && stage.map && this.gestures.get());
    host.addController(this);
  }

  hostDisconnected(): void {
    this.rig.animator.stop();
  }

  /** Fires `camera-change` if the camera is not as last reported. */
  private reportCamera(): void {
    this.hasMoved = false;
    const { camera, isReady } = this.rig;
    const state = Object.values(camera).join();
    if (!isReady || this.engine.stage.isPreview || state === this.reported) return;
    this.reported = state;
    this.host.dispatchEvent(new CustomEvent('camera-change', { detail: camera }));
  }
}
