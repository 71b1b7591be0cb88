// Text, order, particles and sound in the loader.
#pragma once

#include "checks.h"

// As a game would, which has included the loader before.
#define KINORA_AUDIO
#include "../../../../../../../../../../samples/cocos2d-x/KinoraActions.h"

inline ParticleSystem* newEmitter() {
    auto emitter = new ParticleSystemQuad;
    emitter->texture = &Director::getInstance()->getTextureCache()->texture;
    return emitter;
}
inline std::string sound(Text path, Text more = "") { return "{'type': 'PlaySound', 'sound': '" + path + "'" + more + "}"; }

CHECK(countsOnAWidgetAndResetsItsTextAndZ) {
    RefPtr<ui::Text> score = pooled(new ui::Text);
    options.nodes["a"] = score;
    std::string opening = track("a", "{'type': 'SetZ', 'z': 2147483647}");
    std::string count = "{'type': 'CountText', 'duration': 1, 'from': 0, 'to': {'parameter': 'n'}, 'separator': ','}";
    options.parameters["n"] = 6000;
    play({opening, track("a", count)}, ", 'parameters': {'n': 1}, 'start': [" + opening + "]", ", 'rest': {'a': {'text': '', 'z': -2}}");
    EXPECT(score->z == 2147483647);
    tick(31);
    EXPECT(score->shown == "3,000");
    EXPECT(file.reset(root, options) && score->shown.empty() && score->z == -2);
}

CHECK(resetPutsANodeBackBehindItsEquals) {
    play({track("a", "{'type': 'SetZ', 'z': 1}")}, "", ", 'rest': {'a': {'z': 0}}").finish();
    EXPECT(root->children.back() == a);
    EXPECT(file.reset(root) && a->z == 0 && root->children.front() == a);
}

CHECK(startsStopsAndResetsAnEmitter) {
    auto emitter = pooled(newEmitter());
    add(root, emitter, "fx");
    options.nodes["a"] = emitter;
    play({track("a", sequence({"{'type': 'StopParticles'}", slide(0.1f), "{'type': 'StartParticles'}"}))}, "",
        ", 'rest': {'a': {'emitting': false}}");
    tick();
    EXPECT(!emitter->active);
    tick(10);
    emitter->update(1);
    EXPECT(emitter->active && emitter->starts == 1 && emitter->particles == 1);
    EXPECT(file.reset(root, options) && !emitter->active && emitter->particles == 0);
}

CHECK(refusesAnEmitterWithoutAnEffect) {
    options.nodes["a"] = pooled(new ParticleSystemQuad);
    EXPECT(!play({track("bar", slide(1)), track("a", "{'type': 'StartParticles'}")}));
    EXPECT(wasLogged("\"a\" has no effect") && bar->getNumberOfRunningActions() == 0);
}

CHECK(soundsInTimeButNotInFinish) {
    sounded.clear();
    Playback playback = play({track("a", sequence({slide(0.1f), sound("a.wav", ", 'volume': 0.5"), slide(1), sound("b.wav"), event("end")}))});
    tick(5);
    EXPECT(sounded.empty());
    tick(5);
    playback.finish();
    EXPECT(list(sounded) == "[a.wav at 0.5]" && heard == "end" && logged.empty());
}

CHECK(logsAMissingSoundAndPlaysOn) {
    sounded.clear();
    play({track("a", sequence({sound("missing.wav"), sound("b.wav")}))});
    tick(3);
    EXPECT(wasLogged("\"missing.wav\"") && list(sounded) == "[b.wav at 1]");
}

CHECK(givesSoundsToTheGamesOwnAudio) {
    sounded.clear();
    options.onSound = [this](Text path, float volume) { heard += path + num(volume); };
    play({track("a", sound("missing.wav"))});
    tick();
    EXPECT(heard == "missing.wav1" && sounded.empty() && logged.empty());
}

CHECK(saysHowToHearASoundThatNothingPlays) {
    kinora::detail::SoundPlayer player = nullptr;
    std::swap(player, kinora::detail::enginePlayer());
    play({track("a", sequence({sound("a.wav"), event("end")}))});
    tick(3);
    std::swap(player, kinora::detail::enginePlayer());
    EXPECT(wasLogged("\"a.wav\", define KINORA_AUDIO") && heard == "end");
}
