package snakeladder;

import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Scanner;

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

    private static int[][] readBoard() {
        String grid = new Scanner(System.in).nextLine();
        String[] cells = grid.replaceAll("[^-0-9,]", "").split(",");
        int side = (int) Math.round(Math.sqrt(cells.length));
        int[][] board = new int[side][side];
        for (int index = 0; index < cells.length; index++) {
            board[index / side][index % side] = Integer.parseInt(cells[index]);
        }
        return board;
    }
}
