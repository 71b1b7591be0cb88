/**
 * Plays cocos2d-x particle effects.
 *
 * <pre>{@code
 * ParticleSystem sparks = new ParticleSystem(ParticleEffect.read(Path.of("art/sparks.plist")));
 * director.getScene().addChild(sparks);
 * director.tick(1f / 60);
 * ParticleBatch quads = sparks.getParticles();
 * }</pre>
 */
@NullMarked
package dev.kinora.particles;

import org.jspecify.annotations.NullMarked;
