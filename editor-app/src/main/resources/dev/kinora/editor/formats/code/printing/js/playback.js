//: showNow
// Shows a start value at the call, a frame before its action runs.
function showNow(node, action) {
    action.startWithTarget(node);
    action.update(1);
    action.stop();
}

//: isFound
function isFound(node, path) {
    if (node) return true;
    var name = path === "" ? "the root node" : 'the node "' + path + '"';
    console.error("Kinora: " + (node === false ? name + " is of the wrong class for its actions" : "cannot find " + name));
    return false;
}

//: hasPicture
function hasPicture(frame, image) {
    if (!frame) console.error('Kinora: the picture "' + image + '" has not been preloaded');
    return Boolean(frame);
}

//: mayStop
// A loop that may stop itself, so that finish() waits for the end of its round.
function mayStop(loop) {
    loop.mayStop = true;
    return loop;
}

//: Playback
// One play of an animation. A game may drop it, or use it after its nodes are gone.
var Playback = (function () {
    // The plays that are not over, and an object whose update looks after them.
    var plays = [], watcher;

    // Whether the node still has the track. The engine answers that only for a tag.
    function isPlaying(track) {
        if (track.isOver) return false;
        var tag = track.action.getTag(), probe = -20240229;
        track.action.setTag(probe);
        track.isOver = track.node.getNumberOfRunningActions() === 0 || !track.node.getActionByTag(probe);
        track.action.setTag(tag);
        return !track.isOver;
    }

    function isEndless(action) {
        if (action instanceof cc.Speed) return !(action.getSpeed() > 0) || isEndless(action.getInnerAction());
        return action instanceof cc.RepeatForever || action instanceof cc.Follow;
    }

    function isAwaited(track) {
        return track.mayStop || !(track.startedByLoop || isEndless(track.action));
    }

    function restOfRound(action) {
        var inner = action.getInnerAction();
        if (!(action instanceof cc.Speed)) return inner.getDuration() - inner.getElapsed();
        return action.getSpeed() > 0 ? restOfRound(inner) / action.getSpeed() : 0;
    }

    // A round's last action may fire a few frames after its time.
    function awaitRound(track, time) {
        track.timeToWait = (track.timeToWait || restOfRound(track.action) + 0.05) - time;
        track.mayStop = track.timeToWait > 0;
    }

    // Falls when the track is stopped, or its node or that node's parent leaves the scene.
    function countTies(track) {
        return isPlaying(track) + track.node.isRunning() + Boolean(track.parent && track.parent.isRunning());
    }

    // After a step. A RemoveSelf without cleanup leaves its tracks in the manager, but they no longer play.
    function noteEnd(play, track, wasInScene) {
        var isRemoved = wasInScene && !track.node.isRunning();
        if (play.isInterrupted || !(isRemoved || track.action.isDone() || !isPlaying(track))) return;
        play.isComplete = play.tracks.every(function (other) {
            return other === track || !isPlaying(other) || isRemoved && !other.node.isRunning();
        });
        var nearest = isRemoved ? track.parent : track.node;
        play.lastShown = play.isComplete && nearest && nearest.isRunning() ? nearest : null;
    }

    function stopTrack(track) {
        if (isPlaying(track)) track.node.stopAction(track.action);
        track.isOver = true;
    }

    function stopIfEndless(track) {
        if (isEndless(track.action)) stopTrack(track);
    }

    // One pass of the action manager, over this play alone.
    function stepTracks(play, time) {
        var stepped = [];
        for (var index = 0; index < play.tracks.length; index++) {
            var track = play.tracks[index];
            if (track.wasInScene && !track.node.isRunning()) stopTrack(track);
            if (stepped.indexOf(track) >= 0 || !isPlaying(track)) continue;
            stepped.push(track);
            if (track.mayStop) awaitRound(track, time);
            play.inLoop = !isAwaited(track);
            track.action.step(time);
            if (!track.action.isDone() || !isPlaying(track)) continue;
            track.action.stop();
            track.node.stopAction(track.action);
        }
        play.tracks = play.tracks.filter(isPlaying);
    }

    function reportEnd(play) {
        if (play.state !== "playing" || play.inStep || play.finishing) return;
        if (!play.isComplete && play.isRunning()) return;
        // The game has removed its nodes or its actions, perhaps since the last step.
        if (!play.isComplete || play.lastShown && !play.lastShown.isRunning()) return play.stop();
        play.lastShown = null;
        play.state = "ended";
        play.nodes = [];
        play.tracks = [];
        while (play.listeners.length) play.listeners.shift()();
    }

    function watch() {
        plays.forEach(function (play) {
            play.tracks = play.tracks.filter(isPlaying);
            if (play.mustFinish) play.finish();
            else reportEnd(play);
        });
        plays = plays.filter(function (play) {
            return play.state === "playing";
        });
        if (!plays.length) cc.director.getScheduler().unscheduleUpdate(watcher);
    }

    function Playback() {
        this.state = "playing";
        this.speed = 1;
        this.paused = false;
        // Whether it came to its end by its own actions, or has had none.
        this.isComplete = true;
        this.nodes = [];
        this.tracks = [];
        this.listeners = [];
        plays.push(this);
        watcher = watcher || new (cc.Class.extend({update: watch}))();
        cc.director.getScheduler().scheduleUpdate(watcher, 1000, false);
    }

    Playback.prototype = {
        // Leaves the nodes as they are. No event and no onEnd follows.
        stop: function () {
            this.state = "stopped";
            this.lastShown = null;
            this.nodes = [];
            this.listeners = [];
            this.tracks.splice(0).forEach(stopTrack);
        },
        // Plays the rest at once, with its events, and then stops what is endless.
        finish: function () {
            if (this.state !== "playing" || this.finishing) return;
            // An action cannot be stepped from inside its own step, so this waits for the end of the frame.
            this.mustFinish = this.inStep;
            if (this.mustFinish) return;
            if (!this.isRunning()) return reportEnd(this);
            this.finishing = true;
            this.isInterrupted = false;
            this.tracks.forEach(function (track) {
                track.wasInScene = track.node.isRunning();
            });
            try {
                for (var frame = 1; frame <= 20060 && this.isRunning(); frame++) {
                    if (!this.tracks.some(isAwaited)) this.tracks.forEach(stopIfEndless);
                    stepTracks(this, Math.pow(2, Math.max(0, frame - 20000)) / 60);
                }
            } finally {
                this.finishing = this.inLoop = false;
            }
            this.isComplete = !this.isInterrupted;
            this.tracks.splice(0).forEach(stopTrack);
            reportEnd(this);
        },
        isRunning: function () {
            return this.tracks.some(isPlaying);
        },
        pause: function () {
            this.paused = true;
        },
        resume: function () {
            this.paused = false;
        },
        isPaused: function () {
            return this.paused && this.isRunning();
        },
        setSpeed: function (speed) {
            this.speed = speed > 0 ? speed : 0;
        },
        getSpeed: function () {
            return this.speed;
        },
        // The callback is called once, when the play reaches its end. It is not if the game removes its nodes or actions.
        onEnd: function (callback) {
            reportEnd(this);
            if (this.state === "ended") callback();
            if (this.state === "playing") this.listeners.push(callback);
            return this;
        },

        // The rest is for the functions of this file.
        failed: function () {
            return this.state === "stopped";
        },
        need: function (node, path) {
            if (!isFound(node, path) || this.failed()) this.stop();
            else this.nodes.push(node);
            return node;
        },
        needPicture: function (frame, image) {
            if (!hasPicture(frame, image)) this.stop();
        },
        listener: function (onEvent) {
            var play = this;
            return function (name, node, value) {
                if (!onEvent || play.state !== "playing") return;
                var track = play.inStep, before = track && countTies(track);
                onEvent(name, node, value);
                if (track && countTies(track) < before) play.isInterrupted = true;
            };
        },
        run: function (node, action, tag) {
            if (this.state !== "playing") return;
            keepTime(action);
            var play = this, step = action.step, stop = action.stop, isDone = action.isDone, hasBegun = false;
            var track = {node: node, action: action, startedByLoop: this.inLoop, mayStop: action.mayStop};
            this.isComplete = false;
            action.step = function (time) {
                if (play.paused && !play.finishing) return;
                var wasInScene = node.isRunning();
                hasBegun = true;
                track.parent = node.getParent();
                play.inStep = track;
                play.isInterrupted = false;
                try {
                    step.call(action, single(play.finishing ? time : time * play.speed));
                } finally {
                    play.inStep = null;
                }
                if (!play.finishing) noteEnd(play, track, wasInScene);
            };
            // An instant calls itself done before it has run.
            action.isDone = function () {
                return hasBegun && isDone.call(action);
            };
            action.stop = function () {
                track.isOver = true;
                stop.call(action);
            };
            // The engine steps all the actions of one node before those of the next.
            var last = this.tracks.map(function (other) { return other.node; }).lastIndexOf(node);
            this.tracks.splice(last < 0 ? this.tracks.length : last + 1, 0, track);
            if (tag !== undefined) action.setTag(tag);
            node.runAction(action);
        }
    };

    // Whether the play that is being stepped is on its way through finish(), or has just been stopped.
    Playback.isSkipping = function () {
        return plays.some(function (play) {
            return play.inStep && (play.finishing || play.state !== "playing");
        });
    };

    Playback.stopAllOn = function (node) {
        plays.forEach(function (play) {
            if (play.nodes.indexOf(node) >= 0) play.stop();
        });
    };
    return Playback;
})();
