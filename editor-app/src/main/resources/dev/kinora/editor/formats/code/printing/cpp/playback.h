//: Playback
// A kinora::Playback that is known as this file's, so that reset() stops no other file's plays.
struct Playback : kinora::Playback
{
    Playback() : kinora::Playback(thisFile()) {}
    Playback(const kinora::Playback& other) : kinora::Playback(other) {}

    static void stopAllOn(const Node* node) { kinora::Playback::stopAllOn(node, thisFile()); }

private:
    static const void* thisFile()
    {
        static char mark;
        return &mark;
    }
};

//: showNow
// Applies a start value before the first frame is drawn.
inline void showNow(Node* node, Action* action)
{
    action->startWithTarget(node);
    action->update(1);
    action->stop();
}
