package dev.kinora.editor.assets.image;

import java.util.function.DoubleConsumer;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadProgressListener;

/** Reports a decoder's progress as a fraction below 1. */
record DecodingProgress(DoubleConsumer listener) implements IIOReadProgressListener {
    /** The rest of the progress is the copying that follows. */
    private static final double DECODER_SHARE = 0.9;

    @Override
    public void imageProgress(ImageReader source, float percentageDone) {
        listener.accept(Math.min(1, percentageDone / 100.0) * DECODER_SHARE);
    }

    @Override
    public void sequenceStarted(ImageReader source, int minIndex) {}

    @Override
    public void sequenceComplete(ImageReader source) {}

    @Override
    public void imageStarted(ImageReader source, int imageIndex) {}

    @Override
    public void imageComplete(ImageReader source) {}

    @Override
    public void thumbnailStarted(ImageReader source, int imageIndex, int thumbnailIndex) {}

    @Override
    public void thumbnailProgress(ImageReader source, float percentageDone) {}

    @Override
    public void thumbnailComplete(ImageReader source) {}

    @Override
    public void readAborted(ImageReader source) {}
}
