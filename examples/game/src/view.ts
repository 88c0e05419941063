import * as three from 'three';
import type { Body } from './bodies.ts';

const MOST_MOTHS = 1000;

/** Draws the night. */
export class View {
  private readonly renderer: three.WebGLRenderer;
  private readonly scene = new three.Scene();
  private readonly camera = new three.PerspectiveCamera(45);
  private readonly lantern = new three.Mesh(
    new three.SphereGeometry(0.3),
    new three.MeshBasicMaterial({ color: '#ffe9b0' }),
  );
  private readonly moths = new three.InstancedMesh(
    new three.OctahedronGeometry(0.16),
    new three.MeshBasicMaterial(),
    MOST_MOTHS,
  );
  private readonly pose = new three.Object3D();

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new three.WebGLRenderer({ canvas });
    const ground = new three.Mesh(
      new three.CircleGeometry(40).rotateX(-Math.PI / 2),
      new three.MeshLambertMaterial({ color: '#35583f' }),
    );
    ground.position.y = -0.1;
    this.lantern.add(new three.PointLight('#ffd98a', 60));
    this.moths.count = 0;
    this.moths.frustumCulled = false;
    this.scene.background = new three.Color('#0a1020');
    this.scene.add(ground, this.lantern, this.moths);
    this.camera.position.set(0, 5, 15);
    this.camera.lookAt(0, 2.5, 0);
  }

  addMoth({ position, thrust }: Body, color: three.Color, time: number): void {
    const { moths, pose } = this;
    if (moths.count === MOST_MOTHS) return;
    pose.position.copy(position);
    pose.scale.set(thrust.lengthSq() > 0 ? 1 + 0.6 * Math.sin(time * 40 + moths.count) : 0.6, 0.4, 1);
    pose.updateMatrix();
    moths.setMatrixAt(moths.count, pose.matrix);
    moths.setColorAt(moths.count++, color);
  }

  /** Draws the moths added since the last time. */
  draw(lantern: three.Vector3): void {
    const { renderer, camera, moths } = this;
    if (renderer.domElement.width !== innerWidth || renderer.domElement.height !== innerHeight) {
      renderer.setSize(innerWidth, innerHeight);
      camera.aspect = innerWidth / innerHeight;
      camera.updateProjectionMatrix();
    }
    this.lantern.position.copy(lantern);
    moths.instanceMatrix.needsUpdate = true;
    if (moths.instanceColor) moths.instanceColor.needsUpdate = true;
    renderer.render(this.scene, camera);
    moths.count = 0;
  }
}
