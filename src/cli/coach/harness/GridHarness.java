package snakeladder;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Calls a bare grid solution on the grid on stdin, and writes its answer to $OUTPUT_PATH. */
public final class GridHarness {
    /** The one argument names the solution's class, which may be in any package and not public. */
    public static void main(String[] arguments) throws Throwable {
        Class<?> solution = Class.forName(arguments[0]);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method method = solution.getDeclaredMethod("snakesAndLadders", int[][].class);
        constructor.setAccessible(true);
        method.setAccessible(true);
        try (PrintWriter output = new PrintWriter(System.getenv("OUTPUT_PATH"))) {
            output.println(method.invoke(constructor.newInstance(), (Object) readBoard()));
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** Without Scanner or regular expressions, which take longer to load than a solution to run. */
    private static int[][] readBoard() throws IOException {
        String grid = new BufferedReader(new InputStreamReader(System.in)).readLine();
        StringTokenizer cells = new StringTokenizer(grid, "[], ");
        int side = (int) Math.round(Math.sqrt(cells.countTokens()));
        int[][] board = new int[side][side];
        for (int index = 0; index < side * side; index++) {
            board[index / side][index % side] = Integer.parseInt(cells.nextToken());
        }
        return board;
    }
}
