package dev.kinora.editor.assets;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.editor.assets.sound.Sound;
import dev.kinora.editor.assets.sound.SoundFiles;
import dev.kinora.editor.assets.sound.Waveform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * The sounds of one state of the files, decoded when first asked for. Every waveform is kept, but only the samples that
 * were used last. Safe on any thread.
 */
public final class SoundStore {
    private static final long BYTES = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 6);

    /** One sound is decoded at a time, so that several long ones cannot fill the memory together. */
    private static final Object DECODING = new Object();

    private final PictureFiles files;
    private final AssetObserver observer;
    private final Map<String, ReadResult<Path>> places = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<Path>> present = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<Double>> lengths = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<Waveform>> waveforms = new ConcurrentHashMap<>();
    private final LruCache<Path, Sound> sounds = new LruCache<>(BYTES, Sound::bytes);

    SoundStore(PictureFiles files, AssetObserver observer) {
        this.files = files;
        this.observer = observer;
    }

    /** Takes over what was read of files that have not changed. */
    void inherit(SoundStore earlier, Predicate<Path> changed) {
        earlier.waveforms.forEach((file, waveform) -> {
            Waveform read = waveform.value();
            if (read != null && !changed.test(file)) {
                waveforms.put(file, waveform);
                lengths.put(file, new ReadResult<>(read.seconds(), null));
            }
        });
        earlier.sounds.forEach((file, sound) -> {
            if (!changed.test(file)) {
                sounds.keep(file, sound);
            }
        });
    }

    /** The file that a path names, if it is there. Nothing is read. */
    private ReadResult<Path> place(String path) {
        return places.computeIfAbsent(
                path,
                unknown -> path.isEmpty()
                        ? ReadResult.failed(new AssetException(Remedy.CHOOSE_SOUND, "sound.unnamed"))
                        : ReadResult.of(() -> files.once(present, files.resolve(path), SoundStore::existing)));
    }

    boolean isMissing(String path) {
        return place(path)
                .fault()
                .filter(fault -> fault.remedy() == Remedy.RELINK)
                .isPresent();
    }

    /** Reading a pipe or a device might never end. */
    private static Path existing(Path file) throws AssetException {
        try {
            if (Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                return file;
            }
        } catch (IOException e) {
            throw AssetException.unreadable(file, e);
        }
        throw new AssetException(Remedy.CHOOSE_SOUND, "sound.other-kind", file.getFileName());
    }

    /** A sound's length, for a list. It reads the file on this thread, but decodes nothing. */
    public ReadResult<Double> seconds(String path) {
        return ReadResult.of(() -> {
            Path file = place(path).get();
            ReadResult<Waveform> decoded = waveforms.get(file);
            return decoded != null ? decoded.get().seconds() : files.once(lengths, file, SoundFiles::seconds);
        });
    }

    /** The waveform. There is none for a faulty sound, or while it is decoded elsewhere. */
    public Optional<Waveform> waveform(String path) {
        return decoded(path).map(ReadResult::value);
    }

    /** Why the sound cannot be played. Nothing, too, while it is decoded elsewhere. */
    public Optional<AssetException> fault(String path) {
        return decoded(path).flatMap(ReadResult::fault);
    }

    private Optional<ReadResult<Waveform>> decoded(String path) {
        ReadResult<Path> place = place(path);
        Path file = place.value();
        if (file == null) {
            return place.fault().map(ReadResult::failed);
        }
        if (!waveforms.containsKey(file) && !observer.defer(file, () -> decode(file))) {
            decode(file);
        }
        return Optional.ofNullable(waveforms.get(file));
    }

    /** The samples, if they are in memory. It never waits. */
    public Optional<Sound> atHand(String path) {
        return Optional.ofNullable(place(path).value()).map(sounds::find);
    }

    /** Brings the samples into memory, on this thread. */
    public void load(String path) {
        Optional.ofNullable(place(path).value()).ifPresent(this::decode);
    }

    private void decode(Path file) {
        synchronized (DECODING) {
            ReadResult<Waveform> known = waveforms.get(file);
            if (known == null || (known.value() != null && sounds.find(file) == null)) {
                waveforms.put(file, ReadResult.of(() -> new Waveform(sounds.keep(file, SoundFiles.decode(file)))));
            }
        }
    }
}
