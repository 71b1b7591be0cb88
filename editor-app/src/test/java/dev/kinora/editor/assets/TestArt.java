package dev.kinora.editor.assets;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.XMLPropertyListParser;
import dev.kinora.editor.assets.image.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Small pictures, atlases and fonts for tests. Pixels are typed as letters, a row to a word; a dot is clear. */
public final class TestArt {
    /** Real files of other authors, if they lie beside the checkout. */
    static final Path CORPUS = Path.of("../../shared/corpus");

    static final Path FAULTS = Path.of("src/test/resources/faults/art");

    /** The picture {@code abc def} held upright, clockwise, anticlockwise and upside down. */
    static final String SHEET = "abc.da.cf.fed def.eb.be.cba ....fc.ad....";

    public static final String PLIST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0"><dict>
            <key>frames</key><dict>
              <key>plain</key><dict>
                <key>aliases</key><array><string>other</string></array>
                <key>anchor</key><string>{0.5, 0}</string>
                <key>spriteSize</key><string>{3,2}</string>
                <key>textureRect</key><string>{{0,0},{3,2}}</string></dict>
              <key>turned</key><dict>
                <key>spriteOffset</key><string>{-0.5,-1}</string>
                <key>spriteSize</key><string>{3,2}</string>
                <key>spriteSourceSize</key><string>{8,10}</string>
                <key>textureRect</key><string>{{4,0},{3,2}}</string>
                <key>textureRotated</key><true/></dict>
              <key>polygon</key><dict>
                <key>spriteSize</key><string>{3,2}</string>
                <key>textureRect</key><string>{{0,0},{3,2}}</string>
                <key>triangles</key><string>0 1 2 0 3 2</string>
                <key>verticesUV</key><string>0 0 3.2 0 1.2 2 0 2</string></dict>
            </dict>
            <key>metadata</key><dict><key>format</key><integer>3</integer>
              <key>textureFileName</key><string>sheet.png</string></dict>
            </dict></plist>
            """;

    static final String OLD_GDX = """

            sheet.png
            size: 13, 3
            format: RGBA8888
            filter: Linear,Linear
            repeat: none
            plain
              rotate: false
              xy: 0, 0
              size: 3, 2
              orig: 3, 2
              offset: 0, 0
              index: -1
            turned
              rotate: true
              xy: 7, 0
              size: 3, 2
              orig: 8, 10
              offset: 2, 3
              index: -1
            """;

    public static final String NEW_GDX = """
            sheet.png
            size:13,3
            plain
            bounds:0,0,3,2
            split:1,1,0,1
            turned
            offsets:2,3,8,10
            bounds:7,0,3,2
            rotate:90
            """;

    public static final String JSON_HASH = """
            {"frames": {
              "turned": {"frame": {"x": 4, "y": 0, "w": 3, "h": 2}, "rotated": true, "duration": 150,
                "spriteSourceSize": {"x": 2, "y": 5, "w": 3, "h": 2}, "sourceSize": {"w": 8, "h": 10}},
              "plain": {"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "duration": 100, "pivot": {"x": 0.5, "y": 1}},
              "dot": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 300}},
             "meta": {"image": "sheet.png", "frameTags": [
              {"name": "on", "from": 0, "to": 1, "direction": "forward"},
              {"name": "back", "from": 1, "to": 2, "direction": "reverse"},
              {"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}]}}
            """;

    static final String JSON_ARRAY = """
            {"frames": [
              {"filename": "plain", "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": false},
              {"filename": "turned", "frame": {"x": 4, "y": 0, "w": 3, "h": 2}, "rotated": true,
                "spriteSourceSize": {"x": 2, "y": 5, "w": 3, "h": 2}, "sourceSize": {"w": 8, "h": 10}}],
             "meta": {"image": "C:\\\\Users\\\\me\\\\sheet.png"}}
            """;

    /** A is {@code ab de}, 中 is {@code c f}, and 中 after A moves one to the left. */
    public static final String FONT = """
            info face="A = B" size=4 padding=0,0,0,0
            common lineHeight=4 base=3 pages=1
            page id=0 file="sheet.png"
            chars count=3
            char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 letter="space"
            char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0 letter="A"
            char id=20013 x=2 y=0 width=1 height=2 xoffset=1 yoffset=1 xadvance=2 page=0 letter="中"
            kernings count=1
            kerning first=65 second=20013 amount=-1
            """;

    private TestArt() {}

    public static Path writeSheet(Path folder) throws IOException {
        return writePicture(folder.resolve("sheet.png"), SHEET);
    }

    public static Path writePicture(Path file, String letters) throws IOException {
        String[] rows = letters.split(" ", -1);
        BufferedImage image = new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                image.setRGB(x, y, rows[y].charAt(x) == '.' ? 0 : 0xff000000 | rows[y].charAt(x));
            }
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** The letters of pixels, less the clear columns at the right and rows at the bottom. */
    public static String letters(Pixels pixels) {
        return IntStream.range(0, pixels.height())
                .mapToObj(y -> IntStream.range(0, pixels.width())
                        .mapToObj(x -> pixels.at(x, y) >>> 24 == 0 ? "." : Character.toString(pixels.at(x, y) & 0xff))
                        .collect(Collectors.joining())
                        .replaceFirst("(?<=.)\\.+$", ""))
                .collect(Collectors.joining(" "))
                .replaceFirst("( \\.)+$", "");
    }

    /** {@link #FONT} in the binary form. */
    static byte[] binaryFont() {
        ByteBuffer out = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        out.put("BMF\3".getBytes(StandardCharsets.US_ASCII));
        out.put((byte) 1).putInt(16).put(new byte[16]);
        out.put((byte) 2).putInt(15).putShort((short) 4).put(new byte[13]);
        out.put((byte) 3).putInt(10).put("sheet.png\0".getBytes(StandardCharsets.US_ASCII));
        out.put((byte) 4).putInt(60);
        for (int[] glyph :
                new int[][] {{32, 0, 0, 0, 0, 0, 0, 2}, {65, 0, 0, 2, 2, 0, 0, 3}, {20013, 2, 0, 1, 2, 1, 1, 2}}) {
            out.putInt(glyph[0]);
            Arrays.stream(glyph).skip(1).forEach(value -> out.putShort((short) value));
            out.put((byte) 0).put((byte) 15);
        }
        out.put((byte) 5).putInt(10).putInt(65).putInt(20013).putShort((short) -1);
        return Arrays.copyOf(out.array(), out.position());
    }

    /** {@link #FONT} in the XML form. */
    static String xmlFont() {
        return "<font>" + FONT.replaceAll("=([-\\d,]+)", "=\"$1\"").replaceAll("(?m)^(.+)$", "<$1/>") + "</font>";
    }

    static byte[] binaryPlist() throws Exception {
        return BinaryPropertyListWriter.writeToArray(
                XMLPropertyListParser.parse(PLIST.getBytes(StandardCharsets.UTF_8)));
    }
}
