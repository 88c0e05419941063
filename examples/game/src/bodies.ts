import { MathUtils, Vector3 } from 'three';

const GRAVITY = 4;
const DRAG = 1.2;
const BOUNDS = new Vector3(9, 7, 5);

export interface Body {
  position: Vector3;
  velocity: Vector3;
  /** What its wings do until the next step of its brain. */
  thrust: Vector3;
}

/** The game's own physics. Ethogram knows nothing of it but the ids. */
export class Bodies {
  readonly lantern = new Vector3(0, 3, 0);
  private readonly byId = new Map<number, Body>();

  of(id: number): Body {
    let body = this.byId.get(id);
    if (!body) {
      const position = new Vector3(MathUtils.randFloatSpread(2), Math.random(), MathUtils.randFloatSpread(2)).multiply(
        BOUNDS,
      );
      this.byId.set(id, (body = { position, velocity: new Vector3(), thrust: new Vector3() }));
    }
    return body;
  }

  /** Wings that beat hold a body up. */
  beat(id: number): Vector3 {
    return this.of(id).thrust.set(0, GRAVITY, 0);
  }

  still(id: number): void {
    this.of(id).thrust.set(0, 0, 0);
  }

  move(seconds: number): void {
    for (const { position, velocity, thrust } of this.byId.values()) {
      velocity.addScaledVector(thrust, seconds).multiplyScalar(1 - DRAG * seconds);
      velocity.y -= GRAVITY * seconds;
      position.addScaledVector(velocity, seconds);
      for (const axis of ['x', 'y', 'z'] as const) {
        const inside = MathUtils.clamp(position[axis], axis === 'y' ? 0 : -BOUNDS[axis], BOUNDS[axis]);
        if (inside !== position[axis]) velocity[axis] *= -0.4;
        position[axis] = inside;
      }
    }
  }
}
