package dev.kinora.internal.check;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Supplier;

/** Finds the name that a mistyped one was meant to be. */
final class SimilarNames {
    private static final int LONGEST_NAME = 64;
    private static final int SHORTEST_PART = 4;
    private static final int FAR = Integer.MAX_VALUE;

    /** The comparisons that one check may still make. Many wrong names among many nodes would take minutes. */
    private long budget = 20_000_000;

    /** The first of the nearest names, or the empty string if none is near. */
    String nearest(String typed, Supplier<Collection<String>> known) {
        String best = "";
        if (budget <= 0 || typed.length() > LONGEST_NAME) {
            return best;
        }
        String wanted = plain(typed);
        int least = FAR;
        for (String name : known.get()) {
            budget -= 20 + (long) wanted.length() * Math.min(name.length(), LONGEST_NAME);
            if (budget <= 0) {
                return "";
            }
            int score = name.length() > LONGEST_NAME ? FAR : score(wanted, plain(name));
            if (score < least) {
                least = score;
                best = name;
            }
        }
        return best;
    }

    /** Case and separators do not count: {@code back-out} is {@code BackOut}. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** Typing errors rank first, then a name cut short ({@code Delay}) or given a prefix ({@code EaseBackOut}). */
    private static int score(String typed, String name) {
        int allowed = Math.min(2, (Math.max(typed.length(), name.length()) + 1) / 4 + (typed.length() > 4 ? 1 : 0));
        int apart = Math.abs(typed.length() - name.length());
        int slips = apart > allowed ? FAR : slips(typed, name);
        if (slips <= allowed) {
            return slips;
        }
        boolean part = Math.min(typed.length(), name.length()) >= SHORTEST_PART
                && (name.startsWith(typed) || typed.endsWith(name));
        return part ? allowed + apart : FAR;
    }

    /** How many letters must be added, dropped, changed or swapped. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
